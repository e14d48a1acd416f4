// Boost.JSON is compiled from its headers, once.
#include <boost/json/src.hpp>
