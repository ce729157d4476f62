resource "aws_flow_log" "it" {
  vpc_id                   = aws_vpc.main.id                   # needed
  traffic_type             = "REJECT"                          # needed
  log_destination          = aws_cloudwatch_log_group.main.arn # needed
  iam_role_arn             = local.role_arn                    # needed
  log_format               = "$${srcaddr} $${dstaddr}"
  max_aggregation_interval = 60
  tags                     = local.tags
}

resource "aws_flow_log" "it_bucket" {
  subnet_id            = "subnet-0123456789abcdef0" # needed
  traffic_type         = "ALL"                      # needed
  log_destination      = "arn:aws:s3:::flows"       # needed
  log_destination_type = "s3"                       # needed
  destination_options { # needed
    file_format                = "parquet"
    hive_compatible_partitions = true
    per_hour_partition         = true
  }
}

resource "aws_flow_log" "it_transit" {
  transit_gateway_id         = "tgw-0123456789abcdef0" # needed
  traffic_type               = "ALL"
  max_aggregation_interval   = 60                                                      # needed
  log_destination            = "arn:aws:logs:us-east-1:123456789012:log-group:flows:*" # needed
  iam_role_arn               = local.role_arn                                          # needed
  deliver_cross_account_role = "arn:aws:iam::210987654321:role/flows"
}
