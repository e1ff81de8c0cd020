"""What a press means: actions, buttons, taps and typed keys."""
