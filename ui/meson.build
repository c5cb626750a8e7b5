resources = [
  gnome.compile_resources('incline-resource-data', 'incline.gresource.xml', source_dir: ['.', '../data/icons']),
  gnome.compile_resources('incline-panes-data', 'panes/panes.gresource.xml', source_dir: 'panes'),
  gnome.compile_resources('incline-canvas-data', 'canvas/canvas.gresource.xml', source_dir: 'canvas'),
]
