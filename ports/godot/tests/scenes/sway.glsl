/// Leans the top aside, and cuts a slit.
uniform float lean = 0.2;

void vertex(inout Vertex v) { v.position.x += lean * v.size * v.box.y; }

bool cutout(Surface s) { return abs(s.box.y - 0.2) < 0.05; }
