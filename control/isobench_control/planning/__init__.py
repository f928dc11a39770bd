"""What runs on a node and where: placement, feasibility, the forecast and the plan."""
