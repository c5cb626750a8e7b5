paths = configuration_data({'bindir': bindir})

desktop_file = i18n.merge_file(
  input: configure_file(input: app_id + '.desktop.in', output: app_id + '.desktop.in', configuration: paths),
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'applications',
)
metainfo_file = i18n.merge_file(
  input: app_id + '.metainfo.xml.in',
  output: app_id + '.metainfo.xml',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'metainfo',
)
configure_file(
  input: app_id + '.thumbnailer.in',
  output: app_id + '.thumbnailer',
  configuration: paths,
  install_dir: datadir / 'thumbnailers',
)
install_data(app_id + '.mime.xml', rename: app_id + '.xml', install_dir: datadir / 'mime/packages')
install_data('icons' / app_id + '.svg', install_dir: datadir / 'icons/hicolor/scalable/apps')
install_data('icons' / app_id + '-symbolic.svg', install_dir: datadir / 'icons/hicolor/symbolic/apps')

# The program reads its own compiled copy of the schema; the other is for gsettings and its like.
install_data(app_id + '.gschema.xml', install_dir: datadir / 'glib-2.0/schemas')
schemas = custom_target('schemas',
  input: app_id + '.gschema.xml',
  output: 'gschemas.compiled',
  command: [find_program('glib-compile-schemas'), '--strict', '--targetdir=@OUTDIR@', meson.current_source_dir()],
  build_by_default: true,
  install: true,
  install_dir: datadir / 'incline',
)

install_man('incline.1', 'incline-cli.1')
install_data('completions/incline', 'completions/incline-cli', install_dir: datadir / 'bash-completion/completions')
install_subdir('example/html', install_dir: datadir / 'incline/example')
