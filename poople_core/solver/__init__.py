"""Fields, the graph and its searches, route maps and graph measures."""
