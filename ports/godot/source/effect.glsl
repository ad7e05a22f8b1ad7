// The add-on puts the code of an exported post effect in the place of this file.
void run_post(inout Pixel p) {}
