// Gathers fixed-size order records through a join index. Missing rows become zeroed records; the rest are
// copied, repriced in basis points and stamped with the calendar date of their (possibly negative) Unix time.
#include <stdint.h>

struct Order {
  int64_t time, cents;
  uint32_t customer;
  int16_t year;
  uint8_t month, day;
  char note[37];
  uint8_t hour, weekday, noteLength;
};
struct Pricing {
  int32_t basisPoints[5];
  char tag[3];
  bool roundUp;
};

__device__ __noinline__ Order stamped(Order order) {
  int64_t days = order.time / 86400;
  int seconds = order.time % 86400;
  if (seconds < 0) seconds += 86400, days--;
  order.hour = seconds / 3600;
  order.weekday = (days % 7 + 10) % 7;
  // Count from 1 March of year 0, so that the leap day ends a year.
  const unsigned quarterDays = 4 * unsigned(days + 719468) + 3, century = quarterDays / 146097;
  const unsigned inCentury = quarterDays % 146097 | 3, dayOfYear = inCentury % 1461 / 4,
                 fifths = 5 * dayOfYear + 2;
  const unsigned month = fifths / 153;
  order.year = century * 100 + inCentury / 1461 + (month >= 10);
  order.month = month < 10 ? month + 3 : month - 9;
  order.day = fifths % 153 / 5 + 1;
  return order;
}

extern "C" __global__ void orders_gather(const Order *__restrict__ orders, const int *__restrict__ index,
                                         int n, Pricing pricing, Order *__restrict__ out) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n) return;
  if (index[i] < 0) {
    memset(&out[i], 0, sizeof(Order));
    return;
  }
  Order order = stamped(orders[index[i]]);
  const int64_t scaled = order.cents * pricing.basisPoints[order.customer % 5];
  order.cents = scaled / 10000 + (pricing.roundUp && scaled % 10000 > 0);
  const unsigned kept = min(unsigned(order.noteLength), unsigned(sizeof order.note - sizeof pricing.tag));
  memcpy(order.note + kept, pricing.tag, sizeof pricing.tag);
  order.noteLength = kept + sizeof pricing.tag;
  memset(order.note + order.noteLength, ' ', sizeof order.note - order.noteLength);
  out[i] = order;
}
