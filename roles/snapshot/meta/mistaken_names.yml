meant:
  snapshot_data: [snapshot_touched, snapshot_dirty]
