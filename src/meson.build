subdir('core')
subdir('render')
subdir('cli')

incline_cli = executable('incline-cli', 'cli/main.c', cli_sources, dependencies: render_dep, install: true)
