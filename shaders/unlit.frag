void surface(inout Surface s) { s.color = with_base(s.color + emission(), unlit.base) * unlit.intensity; }
