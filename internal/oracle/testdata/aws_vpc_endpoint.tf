resource "aws_vpc_endpoint" "it" {
  vpc_id          = aws_vpc.main.id
  service_name    = "com.amazonaws.us-east-1.s3"
  route_table_ids = [aws_route_table.main.id]
  policy          = local.policy
  tags            = local.tags
}

resource "aws_vpc_endpoint" "it_interface" {
  vpc_id              = "vpc-0123456789abcdef0"
  service_name        = "com.amazonaws.us-east-1.s3" # needed
  vpc_endpoint_type   = "Interface"                  # needed
  subnet_ids          = ["subnet-0123456789abcdef0"]
  security_group_ids  = ["sg-0123456789abcdef0"]
  ip_address_type     = "dualstack"
  private_dns_enabled = true
  dns_options {
    dns_record_ip_type = "ipv4"
  }
}

resource "aws_vpc_endpoint" "it_other_service" {
  vpc_id              = "vpc-0123456789abcdef0"
  service_name        = "com.amazonaws.us-west-2.sqs" # needed
  service_region      = "us-west-2"
  vpc_endpoint_type   = "Interface" # needed
  private_dns_enabled = true        # needed
  dns_options { # needed
    dns_record_ip_type                             = "ipv4" # needed
    private_dns_only_for_inbound_resolver_endpoint = true
  }
}

resource "aws_route_table" "main" {
  vpc_id = aws_vpc.main.id
}
