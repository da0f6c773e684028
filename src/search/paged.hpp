#pragma once

#include <memory_resource>

#include <boost/container/deque.hpp>
#include <boost/container/options.hpp>

namespace tilesolve {

/// An array that grows a page at a time. A vector that doubles would stall past a time limit and
/// waste half of a memory limit.
template <typename T>
using Paged =
    boost::container::deque<T, std::pmr::polymorphic_allocator<T>,
                            boost::container::deque_options_t<boost::container::block_size<1024>>>;

}  // namespace tilesolve
