"""The node's tuning: each knob, and the record from which its previous value is put back."""
