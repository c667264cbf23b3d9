"""The networks, their input and their starting weights."""
