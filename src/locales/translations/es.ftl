language-label = Idioma
