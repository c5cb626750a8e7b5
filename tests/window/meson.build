foreach name : ['window', 'window-stress']
  test(name, headless, args: executable('test-' + name, 'test-' + name + '.c', dependencies: driver_dep),
    depends: schemas, env: window_env, suite: 'window', timeout: 1200, is_parallel: false)
endforeach
test('accessibility', headless, args: [python.full_path(), files('test_accessibility.py')],
  depends: [incline, incline_cli, schemas], env: window_env, suite: 'window', timeout: 600, is_parallel: false)
