resource "aws_lb" "it" {
  name                                        = local.name
  internal                                    = true
  ip_address_type                             = "ipv4"
  security_groups                             = [aws_security_group.main.id]
  subnets                                     = [aws_subnet.a.id, aws_subnet.b.id] # needed
  idle_timeout                                = 75
  client_keep_alive                           = 1800
  desync_mitigation_mode                      = "strictest"
  drop_invalid_header_fields                  = true
  enable_http2                                = false
  enable_tls_version_and_cipher_suite_headers = true
  enable_waf_fail_open                        = true
  enable_xff_client_port                      = true
  preserve_host_header                        = true
  xff_header_processing_mode                  = "preserve"
  enable_deletion_protection                  = true
  enable_cross_zone_load_balancing            = true
  enable_zonal_shift                          = true
  tags                                        = local.tags
  access_logs {
    bucket  = "access-logs"
    prefix  = "front"
    enabled = true
  }
  connection_logs {
    bucket  = "connection-logs"
    prefix  = "door"
    enabled = true
  }
}

resource "aws_lb" "it_network" {
  name_prefix                      = "net-"    # needed
  load_balancer_type               = "network" # needed
  enable_cross_zone_load_balancing = true
  dns_record_client_routing_policy = "availability_zone_affinity"
  idle_timeout                     = 75
  subnet_mapping { # needed
    subnet_id            = aws_subnet.a.id
    private_ipv4_address = "10.0.1.50"
  }
}
