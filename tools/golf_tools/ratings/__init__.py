"""The deal table: rating deals with the solver and the model players, and the table's file."""
