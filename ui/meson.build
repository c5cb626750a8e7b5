resources = gnome.compile_resources('incline-resource-data', 'incline.gresource.xml', source_dir: ['.', '../data/icons'])
