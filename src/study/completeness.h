#pragma once

#include <filesystem>
#include <span>
#include <string>

#include "study/manifest.h"
#include "study/shard.h"

namespace connote {

// The part, from 1 to `parts`, that a shard falls to.
constexpr unsigned part_of(std::size_t shard, unsigned parts) { return shard % parts + 1; }

// Leaves a mark that the study is being written in so many parts, so that those it lacks can be named.
void mark_parts(const std::filesystem::path& study, unsigned parts);

// Says which shards or parts a study lacks and how to finish it. Empty if it lacks none.
std::string what_is_missing(const std::filesystem::path& study, const Manifest& manifest,
                            std::span<const Shard> committed);

// Where `analyze --add` works, while the study has this manifest.
std::filesystem::path addition_folder(const std::filesystem::path& study, const Manifest& manifest);

// The committed shards, less those of an addition that the manifest has yet to take in.
std::vector<Shard> shards_in_force(const std::filesystem::path& study);

// Throws InputError unless the folder is a study and these are all of its shards.
Manifest finished_manifest(const std::filesystem::path& study, std::span<const Shard> committed);

}  // namespace connote
