foreach name : ['window-folders', 'window-panes', 'window-project']
  test(name, headless, args: executable('test-' + name, 'test-' + name + '.c', dependencies: driver_dep),
    depends: schemas, env: window_env, suite: 'window', timeout: 1200, is_parallel: false)
endforeach
test('row-names', headless, args: [python.full_path(), files('test_row_names.py')],
  depends: [incline, schemas], env: window_env, suite: 'window', timeout: 600, is_parallel: false)
