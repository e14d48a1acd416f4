#pragma once

#include <boost/json/value.hpp>
#include <string>

#include "read/tables/records.h"

namespace connote {

// Adds an object's values to `fields`. {"source": {"name": "Vox"}} gives the column "source.name".
void flatten(const boost::json::object& object, const std::string& prefix, const InputFile& file,
             Fields& fields);

// The list of records in an API's response, such as NewsAPI's "articles", if the object is one.
boost::json::array* wrapped_rows(boost::json::object& object);

// The rows of a file that is one object: a table by columns, records by id, or a single record.
boost::json::array rows_of_lone_object(boost::json::object object);

}  // namespace connote
