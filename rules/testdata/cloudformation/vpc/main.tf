provider "aws" { region = "us-east-1" }

resource "aws_vpc" "main" {
  cidr_block                       = "10.0.0.0/16"
  enable_dns_hostnames             = true
  enable_dns_support               = true
  instance_tenancy                 = "default"
  assign_generated_ipv6_cidr_block = true
  tags                             = { Name = "main" }
}

resource "aws_vpc" "pooled" {
  ipv4_ipam_pool_id   = aws_vpc_ipam_pool.top.id
  ipv4_netmask_length = 20
}

resource "aws_vpc_ipv4_cidr_block_association" "extra" {
  vpc_id     = aws_vpc.main.id
  cidr_block = "10.1.0.0/16"
}

resource "aws_vpc_ipv4_cidr_block_association" "pooled" {
  vpc_id              = aws_vpc.pooled.id
  ipv4_ipam_pool_id   = aws_vpc_ipam_pool.top.id
  ipv4_netmask_length = 24
}

resource "aws_subnet" "public" {
  vpc_id                                         = aws_vpc.main.id
  cidr_block                                     = "10.0.0.0/24"
  availability_zone                              = "us-east-1a"
  map_public_ip_on_launch                        = true
  ipv6_cidr_block                                = "2001:db8::/64"
  assign_ipv6_address_on_creation                = true
  enable_dns64                                   = true
  ipv6_native                                    = false
  enable_resource_name_dns_a_record_on_launch    = true
  enable_resource_name_dns_aaaa_record_on_launch = true
  private_dns_hostname_type_on_launch            = "resource-name"
  tags                                           = { Name = "public" }
}

resource "aws_subnet" "private" {
  vpc_id     = aws_vpc.main.id
  cidr_block = "10.0.1.0/24"
}

resource "aws_subnet" "outpost" {
  vpc_id                     = aws_vpc.pooled.id
  availability_zone_id       = "use1-az1"
  ipv4_ipam_pool_id          = aws_vpc_ipam_pool.top.id
  ipv4_netmask_length        = 24
  ipv6_ipam_pool_id          = aws_vpc_ipam_pool.v6.id
  ipv6_netmask_length        = 64
  enable_lni_at_device_index = 1
  outpost_arn                = "arn:aws:outposts:us-east-1:111122223333:outpost/op-0123456789abcdef0"
}

resource "aws_security_group" "web" {
  name        = "web"
  description = "Web servers"
  vpc_id      = aws_vpc.main.id
  tags        = { Name = "web" }
  ingress {
    description      = "HTTPS"
    protocol         = "TCP"
    from_port        = 443
    to_port          = 443
    cidr_blocks      = ["10.0.0.0/8", "192.0.2.0/24"]
    ipv6_cidr_blocks = ["::/0"]
    prefix_list_ids  = [aws_ec2_managed_prefix_list.offices.id]
  }
  egress {
    protocol    = "all"
    from_port   = 0
    to_port     = 0
    cidr_blocks = ["0.0.0.0/0"]
  }
}

resource "aws_security_group" "db" {
  name_prefix = "db-"
  vpc_id      = aws_vpc.main.id
  ingress {
    protocol        = "tcp"
    from_port       = 5432
    to_port         = 5432
    security_groups = [aws_security_group.web.id]
    self            = true
  }
  egress {
    protocol  = "-1"
    from_port = 0
    to_port   = 0
    self      = true
  }
}

resource "aws_security_group" "closed" {
  vpc_id = aws_vpc.main.id
}

resource "aws_security_group" "default_vpc" {
  egress {
    protocol    = "udp"
    from_port   = 53
    to_port     = 53
    cidr_blocks = ["172.31.0.2/32"]
  }
}

resource "aws_security_group_rule" "ssh" {
  type              = "ingress"
  security_group_id = aws_security_group.closed.id
  description       = "SSH"
  protocol          = "tcp"
  from_port         = 22
  to_port           = 22
  cidr_blocks       = ["192.0.2.0/24", "198.51.100.0/24"]
  ipv6_cidr_blocks  = ["2001:db8::/32"]
  prefix_list_ids   = [aws_ec2_managed_prefix_list.offices.id]
}

resource "aws_security_group_rule" "to_db" {
  type                     = "egress"
  security_group_id        = aws_security_group.closed.id
  description              = "Database"
  protocol                 = "tcp"
  from_port                = 5432
  to_port                  = 5432
  source_security_group_id = aws_security_group.db.id
}

resource "aws_security_group_rule" "within" {
  type              = "ingress"
  security_group_id = aws_security_group.closed.id
  protocol          = "all"
  from_port         = 0
  to_port           = 65535
  self              = true
}

resource "aws_vpc_security_group_ingress_rule" "ipv4" {
  security_group_id = aws_security_group.closed.id
  description       = "HTTP"
  ip_protocol       = "tcp"
  from_port         = 80
  to_port           = 80
  cidr_ipv4         = "10.0.0.0/8"
}

resource "aws_vpc_security_group_ingress_rule" "ipv6" {
  security_group_id = aws_security_group.closed.id
  ip_protocol       = "-1"
  cidr_ipv6         = "2001:db8::/32"
}

resource "aws_vpc_security_group_ingress_rule" "list" {
  security_group_id = aws_security_group.closed.id
  ip_protocol       = "-1"
  prefix_list_id    = aws_ec2_managed_prefix_list.offices.id
}

resource "aws_vpc_security_group_ingress_rule" "group" {
  security_group_id            = aws_security_group.closed.id
  ip_protocol                  = "-1"
  referenced_security_group_id = aws_security_group.web.id
}

resource "aws_vpc_security_group_egress_rule" "ipv4" {
  security_group_id = aws_security_group.closed.id
  description       = "HTTP"
  ip_protocol       = "tcp"
  from_port         = 80
  to_port           = 80
  cidr_ipv4         = "10.0.0.0/8"
}

resource "aws_vpc_security_group_egress_rule" "ipv6" {
  security_group_id = aws_security_group.closed.id
  ip_protocol       = "-1"
  cidr_ipv6         = "2001:db8::/32"
}

resource "aws_vpc_security_group_egress_rule" "list" {
  security_group_id = aws_security_group.closed.id
  ip_protocol       = "-1"
  prefix_list_id    = aws_ec2_managed_prefix_list.offices.id
}

resource "aws_vpc_security_group_egress_rule" "group" {
  security_group_id            = aws_security_group.closed.id
  ip_protocol                  = "-1"
  referenced_security_group_id = aws_security_group.web.id
}

resource "aws_internet_gateway" "main" {
  vpc_id = aws_vpc.main.id
  tags   = { Name = "main" }
}

resource "aws_internet_gateway" "loose" {}

resource "aws_internet_gateway_attachment" "loose" {
  internet_gateway_id = aws_internet_gateway.loose.id
  vpc_id              = aws_vpc.pooled.id
}

resource "aws_egress_only_internet_gateway" "main" {
  vpc_id = aws_vpc.main.id
  tags   = { Name = "main" }
}

resource "aws_route_table" "public" {
  vpc_id           = aws_vpc.main.id
  propagating_vgws = [aws_vpn_gateway.main.id]
  tags             = { Name = "public" }
  route {
    cidr_block = "0.0.0.0/0"
    gateway_id = aws_internet_gateway.main.id
  }
  route {
    ipv6_cidr_block        = "::/0"
    egress_only_gateway_id = aws_egress_only_internet_gateway.main.id
  }
}

resource "aws_route_table" "private" {
  vpc_id = aws_vpc.main.id
}

resource "aws_route" "nat" {
  route_table_id         = aws_route_table.private.id
  destination_cidr_block = "0.0.0.0/0"
  nat_gateway_id         = aws_nat_gateway.public.id
}

resource "aws_route" "ipv6" {
  route_table_id              = aws_route_table.private.id
  destination_ipv6_cidr_block = "::/0"
  egress_only_gateway_id      = aws_egress_only_internet_gateway.main.id
}

resource "aws_route" "offices" {
  route_table_id             = aws_route_table.private.id
  destination_prefix_list_id = aws_ec2_managed_prefix_list.offices.id
  gateway_id                 = aws_vpn_gateway.main.id
}

resource "aws_route" "carrier" {
  route_table_id         = aws_route_table.private.id
  destination_cidr_block = "10.11.0.0/16"
  carrier_gateway_id     = "cagw-0123456789abcdef0"
}

resource "aws_route" "core" {
  route_table_id         = aws_route_table.private.id
  destination_cidr_block = "10.12.0.0/16"
  core_network_arn       = "arn:aws:networkmanager::111122223333:core-network/core-network-0123456789abcdef0"
}

resource "aws_route" "instance" {
  route_table_id         = aws_route_table.private.id
  destination_cidr_block = "10.13.0.0/16"
  instance_id            = "i-0123456789abcdef0"
}

resource "aws_route" "local" {
  route_table_id         = aws_route_table.private.id
  destination_cidr_block = "10.14.0.0/16"
  local_gateway_id       = "lgw-0123456789abcdef0"
}

resource "aws_route" "interface" {
  route_table_id         = aws_route_table.private.id
  destination_cidr_block = "10.15.0.0/16"
  network_interface_id   = "eni-0123456789abcdef0"
}

resource "aws_route" "transit" {
  route_table_id         = aws_route_table.private.id
  destination_cidr_block = "10.16.0.0/16"
  transit_gateway_id     = "tgw-0123456789abcdef0"
}

resource "aws_route" "endpoint" {
  route_table_id         = aws_route_table.private.id
  destination_cidr_block = "10.17.0.0/16"
  vpc_endpoint_id        = "vpce-0123456789abcdef0"
}

resource "aws_route" "peering" {
  route_table_id            = aws_route_table.private.id
  destination_cidr_block    = aws_vpc.pooled.cidr_block
  vpc_peering_connection_id = aws_vpc_peering_connection.pooled.id
}

resource "aws_route_table_association" "public" {
  route_table_id = aws_route_table.public.id
  subnet_id      = aws_subnet.public.id
}

resource "aws_route_table_association" "edge" {
  route_table_id = aws_route_table.private.id
  gateway_id     = aws_internet_gateway.main.id
}

resource "aws_eip" "nat" {
  domain               = "vpc"
  network_border_group = "us-east-1"
  tags                 = { Name = "nat" }
  depends_on           = [aws_internet_gateway.main]
}

resource "aws_eip" "own" {
  address                   = "203.0.113.7"
  public_ipv4_pool          = "ipv4pool-ec2-0123456789abcdef0"
  network_interface         = "eni-0123456789abcdef0"
  associate_with_private_ip = "10.0.0.9"
}

resource "aws_eip" "pooled" {
  vpc          = true
  ipam_pool_id = aws_vpc_ipam_pool.top.id
}

resource "aws_eip_association" "instance" {
  allocation_id = aws_eip.pooled.id
  instance_id   = "i-0123456789abcdef0"
}

resource "aws_eip_association" "interface" {
  allocation_id        = "eipalloc-0123456789abcdef0"
  network_interface_id = "eni-0123456789abcdef0"
  private_ip_address   = "10.0.0.10"
}

resource "aws_nat_gateway" "public" {
  allocation_id                  = aws_eip.nat.id
  subnet_id                      = aws_subnet.public.id
  private_ip                     = "10.0.0.5"
  secondary_allocation_ids       = ["eipalloc-0123456789abcdef1"]
  secondary_private_ip_addresses = ["10.0.0.6"]
  tags                           = { Name = "public" }
}

resource "aws_nat_gateway" "private" {
  connectivity_type                  = "private"
  subnet_id                          = aws_subnet.private.id
  secondary_private_ip_address_count = 2
}

resource "aws_nat_gateway" "regional" {
  availability_mode = "regional"
  vpc_id            = aws_vpc.main.id
  availability_zone_address {
    allocation_ids    = ["eipalloc-0123456789abcdef2"]
    availability_zone = "us-east-1a"
  }
  availability_zone_address {
    allocation_ids       = ["eipalloc-0123456789abcdef3"]
    availability_zone_id = "use1-az2"
  }
}

resource "aws_network_acl" "main" {
  vpc_id     = aws_vpc.main.id
  subnet_ids = [aws_subnet.public.id]
  tags       = { Name = "main" }
  ingress {
    rule_no    = 100
    action     = "allow"
    protocol   = "tcp"
    cidr_block = "0.0.0.0/0"
    from_port  = 443
    to_port    = 443
  }
  ingress {
    rule_no    = 110
    action     = "Deny"
    protocol   = "icmp"
    cidr_block = "0.0.0.0/0"
    from_port  = 0
    to_port    = 0
    icmp_type  = 8
  }
  egress {
    rule_no         = 100
    action          = "allow"
    protocol        = -1
    ipv6_cidr_block = "::/0"
    from_port       = 0
    to_port         = 0
  }
}

resource "aws_network_acl" "private" {
  vpc_id = aws_vpc.main.id
}

resource "aws_network_acl_association" "private" {
  network_acl_id = aws_network_acl.private.id
  subnet_id      = aws_subnet.private.id
}

resource "aws_network_acl_rule" "dns" {
  network_acl_id = aws_network_acl.private.id
  rule_number    = 100
  rule_action    = "allow"
  protocol       = "udp"
  cidr_block     = "10.0.0.0/16"
  from_port      = 53
  to_port        = 53
}

resource "aws_network_acl_rule" "ping" {
  network_acl_id  = aws_network_acl.private.id
  rule_number     = 100
  egress          = true
  rule_action     = "allow"
  protocol        = 58
  ipv6_cidr_block = "::/0"
  icmp_type       = -1
  icmp_code       = -1
}

resource "aws_vpc_endpoint" "gateway" {
  vpc_id          = aws_vpc.main.id
  service_name    = "com.amazonaws.us-east-1.s3"
  route_table_ids = [aws_route_table.private.id]
  policy          = jsonencode({ Version = "2012-10-17", Statement = [{ Effect = "Allow", Principal = "*", Action = "s3:GetObject", Resource = "*" }] })
  tags            = { Name = "gateway" }
}

resource "aws_vpc_endpoint" "s3" {
  vpc_id              = aws_vpc.main.id
  service_name        = "com.amazonaws.us-east-1.s3"
  vpc_endpoint_type   = "Interface"
  private_dns_enabled = true
  subnet_ids          = [aws_subnet.private.id]
  security_group_ids  = [aws_security_group.web.id]
  ip_address_type     = "ipv4"
  service_region      = "us-east-1"
  dns_options {
    dns_record_ip_type = "ipv4"
  }
}

resource "aws_vpc_endpoint" "network" {
  vpc_id              = aws_vpc.main.id
  vpc_endpoint_type   = "ServiceNetwork"
  service_network_arn = "arn:aws:vpc-lattice:us-east-1:111122223333:servicenetwork/sn-0123456789abcdef0"
  private_dns_enabled = true
  dns_options {
    dns_record_ip_type                             = "ipv4"
    private_dns_only_for_inbound_resolver_endpoint = false
    private_dns_preference                         = "SPECIFIED_DOMAINS_ONLY"
    private_dns_specified_domains                  = ["example.com"]
  }
}

resource "aws_vpc_endpoint" "resource" {
  vpc_id                     = aws_vpc.main.id
  vpc_endpoint_type          = "Resource"
  resource_configuration_arn = "arn:aws:vpc-lattice:us-east-1:111122223333:resourceconfiguration/rcfg-0123456789abcdef0"
}

resource "aws_vpc_endpoint_route_table_association" "public" {
  vpc_endpoint_id = aws_vpc_endpoint.gateway.id
  route_table_id  = aws_route_table.public.id
}

resource "aws_vpc_endpoint_subnet_association" "public" {
  vpc_endpoint_id = aws_vpc_endpoint.s3.id
  subnet_id       = aws_subnet.public.id
}

resource "aws_vpc_endpoint_service" "api" {
  acceptance_required        = false
  network_load_balancer_arns = ["arn:aws:elasticloadbalancing:us-east-1:111122223333:loadbalancer/net/api/0123456789abcdef"]
  allowed_principals         = ["arn:aws:iam::444455556666:root"]
  supported_ip_address_types = ["ipv4"]
  supported_regions          = ["us-east-1"]
  tags                       = { Name = "api" }
}

resource "aws_vpc_endpoint_service" "firewall" {
  acceptance_required        = true
  gateway_load_balancer_arns = ["arn:aws:elasticloadbalancing:us-east-1:111122223333:loadbalancer/gwy/fw/0123456789abcdef"]
}

resource "aws_flow_log" "vpc" {
  vpc_id               = aws_vpc.main.id
  traffic_type         = "ALL"
  log_destination_type = "s3"
  log_destination      = "arn:aws:s3:::flow-logs"
  log_format           = "$${srcaddr} $${dstaddr}"
  tags                 = { Name = "vpc" }
  destination_options {
    file_format                = "parquet"
    hive_compatible_partitions = true
    per_hour_partition         = true
  }
}

resource "aws_flow_log" "subnet" {
  subnet_id      = aws_subnet.public.id
  traffic_type   = "REJECT"
  log_group_name = "flows"
  iam_role_arn   = "arn:aws:iam::111122223333:role/flows"
}

resource "aws_flow_log" "interface" {
  eni_id                     = "eni-0123456789abcdef0"
  traffic_type               = "ALL"
  log_destination_type       = "kinesis-data-firehose"
  log_destination            = "arn:aws:firehose:us-east-1:444455556666:deliverystream/flows"
  deliver_cross_account_role = "arn:aws:iam::444455556666:role/flows"
}

resource "aws_flow_log" "transit" {
  transit_gateway_id       = "tgw-0123456789abcdef0"
  traffic_type             = "ALL"
  max_aggregation_interval = 60
  log_destination_type     = "s3"
  log_destination          = "arn:aws:s3:::flow-logs"
}

resource "aws_flow_log" "attachment" {
  transit_gateway_attachment_id = "tgw-attach-0123456789abcdef0"
  max_aggregation_interval      = 60
  log_destination_type          = "s3"
  log_destination               = "arn:aws:s3:::flow-logs"
}

resource "aws_flow_log" "nat" {
  regional_nat_gateway_id = aws_nat_gateway.regional.id
  traffic_type            = "ALL"
  log_destination_type    = "s3"
  log_destination         = "arn:aws:s3:::flow-logs"
}

resource "aws_vpc_dhcp_options" "main" {
  domain_name                       = "example.internal"
  domain_name_servers               = ["AmazonProvidedDNS"]
  ipv6_address_preferred_lease_time = 1440
  netbios_name_servers              = ["10.0.0.4"]
  netbios_node_type                 = 2
  ntp_servers                       = ["10.0.0.4"]
  tags                              = { Name = "main" }
}

resource "aws_vpc_dhcp_options_association" "main" {
  vpc_id          = aws_vpc.main.id
  dhcp_options_id = aws_vpc_dhcp_options.main.id
}

resource "aws_vpc_peering_connection" "pooled" {
  vpc_id      = aws_vpc.main.id
  peer_vpc_id = aws_vpc.pooled.id
  auto_accept = true
  tags        = { Name = "pooled" }
}

resource "aws_vpc_peering_connection" "waiting" {
  vpc_id        = aws_vpc.main.id
  peer_vpc_id   = "vpc-0123456789abcdef0"
  peer_owner_id = "444455556666"
  peer_region   = "eu-west-1"
}

resource "aws_vpn_gateway" "main" {
  vpc_id          = aws_vpc.main.id
  amazon_side_asn = 64512
  tags            = { Name = "main" }
}

resource "aws_vpn_gateway" "loose" {}

resource "aws_vpn_gateway_attachment" "loose" {
  vpc_id         = aws_vpc.pooled.id
  vpn_gateway_id = aws_vpn_gateway.loose.id
}

resource "aws_vpn_gateway_route_propagation" "private" {
  vpn_gateway_id = aws_vpn_gateway.main.id
  route_table_id = aws_route_table.private.id
}

resource "aws_customer_gateway" "office" {
  type        = "ipsec.1"
  ip_address  = "192.0.2.1"
  bgp_asn     = 65000
  device_name = "router"
  tags        = { Name = "office" }
}

resource "aws_customer_gateway" "depot" {
  type             = "ipsec.1"
  ip_address       = "192.0.2.2"
  bgp_asn_extended = 4200000000
  certificate_arn  = "arn:aws:acm:us-east-1:111122223333:certificate/01234567-89ab-cdef-0123-456789abcdef"
}

resource "aws_ec2_managed_prefix_list" "offices" {
  name           = "offices"
  address_family = "IPv4"
  max_entries    = 5
  tags           = { Name = "offices" }
  entry {
    cidr        = "192.0.2.0/24"
    description = "Office"
  }
}

resource "aws_ec2_managed_prefix_list_entry" "depot" {
  prefix_list_id = aws_ec2_managed_prefix_list.offices.id
  cidr           = "198.51.100.0/24"
  description    = "Depot"
}

resource "aws_vpc_block_public_access_options" "main" {
  internet_gateway_block_mode = "block-ingress"
}

resource "aws_vpc_block_public_access_exclusion" "vpc" {
  internet_gateway_exclusion_mode = "allow-bidirectional"
  vpc_id                          = aws_vpc.pooled.id
  tags                            = { Name = "vpc" }
}

resource "aws_vpc_block_public_access_exclusion" "subnet" {
  internet_gateway_exclusion_mode = "allow-bidirectional"
  subnet_id                       = aws_subnet.public.id
}

resource "aws_vpc_ipam" "main" {
  description        = "Addresses"
  enable_private_gua = true
  metered_account    = "ipam-owner"
  tier               = "advanced"
  tags               = { Name = "main" }
  operating_regions {
    region_name = "us-east-1"
  }
}

resource "aws_vpc_ipam_scope" "lab" {
  ipam_id     = aws_vpc_ipam.main.id
  description = "Lab"
  tags        = { Name = "lab" }
}

resource "aws_vpc_ipam_pool" "top" {
  address_family                    = "ipv4"
  ipam_scope_id                     = aws_vpc_ipam.main.private_default_scope_id
  description                       = "Top"
  allocation_default_netmask_length = 20
  allocation_min_netmask_length     = 16
  allocation_max_netmask_length     = 24
  allocation_resource_tags          = { Team = "net" }
  auto_import                       = true
  tags                              = { Name = "top" }
}

resource "aws_vpc_ipam_pool" "v6" {
  address_family        = "ipv6"
  ipam_scope_id         = aws_vpc_ipam.main.public_default_scope_id
  locale                = "us-east-1"
  aws_service           = "ec2"
  public_ip_source      = "byoip"
  publicly_advertisable = true
}

resource "aws_vpc_ipam_pool" "unadvertised" {
  address_family = "ipv6"
  ipam_scope_id  = aws_vpc_ipam.main.public_default_scope_id
}

resource "aws_vpc_ipam_pool" "amazon" {
  address_family        = "ipv6"
  ipam_scope_id         = aws_vpc_ipam.main.public_default_scope_id
  locale                = "us-east-1"
  aws_service           = "ec2"
  public_ip_source      = "amazon"
  publicly_advertisable = true
}

resource "aws_vpc_ipam_pool" "private_v6" {
  address_family        = "ipv6"
  ipam_scope_id         = aws_vpc_ipam.main.private_default_scope_id
  publicly_advertisable = true
}

resource "aws_vpc_ipam_pool" "lab_v6" {
  address_family        = "ipv6"
  ipam_scope_id         = aws_vpc_ipam_scope.lab.id
  publicly_advertisable = true
}

resource "aws_vpc_ipam_pool" "foreign_v6" {
  address_family = "ipv6"
  ipam_scope_id  = "ipam-scope-0123456789abcdef0"
}

resource "aws_vpc_ipam_pool" "zeros" {
  address_family                    = "ipv4"
  ipam_scope_id                     = aws_vpc_ipam.main.public_default_scope_id
  allocation_default_netmask_length = 0
  allocation_min_netmask_length     = 0
  allocation_max_netmask_length     = 0
  publicly_advertisable             = true
}

resource "aws_vpc_ipam_pool" "subnets" {
  address_family      = "ipv4"
  ipam_scope_id       = aws_vpc_ipam.main.private_default_scope_id
  source_ipam_pool_id = aws_vpc_ipam_pool.top.id
  source_resource {
    resource_id     = aws_vpc.pooled.id
    resource_owner  = aws_vpc.pooled.owner_id
    resource_region = "us-east-1"
    resource_type   = "vpc"
  }
}

resource "aws_vpc_ipam_pool_cidr" "top" {
  ipam_pool_id = aws_vpc_ipam_pool.top.id
  cidr         = "10.64.0.0/10"
}

resource "aws_vpc_ipam_pool_cidr" "subnets" {
  ipam_pool_id   = aws_vpc_ipam_pool.subnets.id
  netmask_length = 20
}

resource "aws_default_security_group" "main" {
  vpc_id = aws_vpc.main.id
}

output "vpc_arn" { value = aws_vpc.main.arn }

output "vpc_ipv6" { value = aws_vpc.main.ipv6_cidr_block }

output "db_group" { value = "${aws_security_group.db.name} ${aws_security_group.db.arn}" }

output "nat_address" { value = aws_nat_gateway.public.public_ip }

output "nat_host" { value = aws_eip.nat.public_dns }
