// Whitted ray tracer over a few spheres, with shadows and recursive reflection. The scene arrives by value.
struct Vec {
  float x, y, z;
};
struct Sphere {
  Vec centre;
  float radius;
  Vec colour;
  float mirror;
};
struct Scene {
  Sphere spheres[4];
  Vec eye, light;
  unsigned char count, bounces;
  short width;
  int height;
};
struct Hit {
  float t;
  int index;
};

__device__ __forceinline__ Vec operator+(Vec a, Vec b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
__device__ __forceinline__ Vec operator-(Vec a, Vec b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
__device__ __forceinline__ Vec operator*(Vec a, float s) { return {a.x * s, a.y * s, a.z * s}; }
__device__ __forceinline__ float dot(Vec a, Vec b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
__device__ __forceinline__ Vec unit(Vec a) { return a * rsqrtf(dot(a, a)); }

__device__ __noinline__ Hit intersect(const Scene &scene, Vec origin, Vec direction, int skip) {
  Hit hit{1e30f, -1};
  for (int i = 0; i < scene.count; i++) {
    const Vec to = scene.spheres[i].centre - origin;
    const float along = dot(to, direction), r = scene.spheres[i].radius,
                disc = along * along - dot(to, to) + r * r;
    if (i == skip || disc <= 0.f) continue;
    const float t = along - sqrtf(disc);
    if (t > 0.f && t < hit.t) hit = {t, i};
  }
  return hit;
}

__device__ __noinline__ Vec trace(const Scene &scene, Vec origin, Vec direction, int skip, int depth) {
  const Hit hit = intersect(scene, origin, direction, skip);
  if (hit.index < 0) return Vec{0.4f, 0.6f, 0.9f} * (0.6f + 0.4f * direction.y);
  const Sphere s = scene.spheres[hit.index];
  const Vec point = origin + direction * hit.t, normal = unit(point - s.centre),
            toLight = unit(scene.light - point);
  const bool shadowed = intersect(scene, point, toLight, hit.index).index >= 0;
  const Vec colour = s.colour * (0.15f + (shadowed ? 0.f : fmaxf(dot(normal, toLight), 0.f)));
  if (depth == 0 || s.mirror == 0.f) return colour;
  const Vec reflected =
      trace(scene, point, direction - normal * (2.f * dot(direction, normal)), hit.index, depth - 1);
  return colour * (1.f - s.mirror) + reflected * s.mirror;
}

extern "C" __global__ void raytrace_recursive(Scene scene, Vec *image) {
  const int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
  if (x >= scene.width || y >= scene.height) return;
  const Vec direction =
      unit({(x + 0.5f - 0.5f * scene.width) / scene.height, 0.5f - (y + 0.5f) / scene.height, 1.f});
  const Vec c = trace(scene, scene.eye, direction, -1, scene.bounces);
  image[y * scene.width + x] = {__powf(c.x, 1.f / 2.2f), __powf(c.y, 1.f / 2.2f), __powf(c.z, 1.f / 2.2f)};
}
