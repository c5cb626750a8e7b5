test('viewport', executable('test-viewport', 'test-viewport.c', dependencies: support_dep), env: test_env, suite: 'core')

canvas_test = executable('test-canvas', 'test-canvas.c', dependencies: driver_dep)
screens_test = executable('test-screens', 'test-screens.c', dependencies: driver_dep)
# Users with a graphics card get textures instead of cairo's surfaces, and most of them are on Wayland.
foreach name, arguments : {
  'canvas': [canvas_test],
  'canvas-gl': ['--gl', canvas_test],
  'screens': [screens_test],
  'screens-gl': ['--gl', screens_test],
  'screens-wayland': ['--wayland', screens_test],
  'screens-wayland-gl': ['--wayland', '--gl', screens_test],
}
  test(name, headless, args: arguments, depends: schemas, env: window_env, suite: 'window', timeout: 1200, is_parallel: false)
endforeach
