"""The command table that both front ends drive."""
