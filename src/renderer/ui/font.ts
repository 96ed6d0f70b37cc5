// Asked for now, it is here before the first text. Otherwise the page is laid out in a stand-in, and then again.
void document.fonts.load(getComputedStyle(document.body).font);
