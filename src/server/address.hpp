#pragma once

#include <string>

namespace vedette::server {

/// The address by which others on the network are likeliest to reach this machine: the first IPv4 one of an interface
/// that is up and connected. Loopback's, if there is none.
std::string network_address();

/// Whether it is written as an address of loopback, in IPv4 or IPv6.
bool is_loopback(const std::string& address);

}  // namespace vedette::server
