locals {
  certificate_arn = "arn:aws:acm:us-east-1:123456789012:certificate/11111111-2222-3333-4444-666666666666"
  logs_arn        = "arn:aws:logs:us-east-1:123456789012:log-group:audit"
}

resource "aws_opensearch_domain" "it" {
  domain_name      = local.name
  engine_version   = "OpenSearch_2.19"
  advanced_options = { "indices.query.bool.max_clause_count" = "512" }
  ip_address_type  = "dualstack"
  access_policies  = local.policy
  tags             = local.tags
  cluster_config { # needed
    instance_type                 = "r6g.large.search"
    instance_count                = 6
    dedicated_master_enabled      = true
    dedicated_master_count        = 5
    dedicated_master_type         = "m6g.large.search"
    warm_enabled                  = true
    warm_count                    = 4
    warm_type                     = "ultrawarm1.medium.search"
    zone_awareness_enabled        = true
    multi_az_with_standby_enabled = true
    zone_awareness_config {
      availability_zone_count = 3
    }
    cold_storage_options {
      enabled = true
    }
    node_options {
      node_type = "coordinator"
      node_config {
        enabled = true
        count   = 7
        type    = "m7g.large.search"
      }
    }
  }
  ebs_options { # needed
    ebs_enabled = true
    volume_size = 100
    volume_type = "gp3"
    iops        = 3300
    throughput  = 250
  }
  encrypt_at_rest {
    enabled    = true
    kms_key_id = local.key_arn
  }
  node_to_node_encryption {
    enabled = true
  }
  vpc_options {
    security_group_ids = ["sg-0a1b2c3d"]
    subnet_ids         = ["subnet-0a1b2c3d"]
  }
  domain_endpoint_options { # needed
    enforce_https                   = true
    tls_security_policy             = "Policy-Min-TLS-1-2-2019-07"
    custom_endpoint_enabled         = true
    custom_endpoint                 = "search.example.com"
    custom_endpoint_certificate_arn = local.certificate_arn
  }
  advanced_security_options { # needed
    enabled                        = true
    anonymous_auth_enabled         = true
    internal_user_database_enabled = true
    master_user_options {
      master_user_name     = "search"
      master_user_password = "Only-an-example-1"
    }
  }
  cognito_options {
    enabled          = true
    identity_pool_id = "us-east-1:1234abcd"
    user_pool_id     = "us-east-1_abcd"
    role_arn         = local.role_arn
  }
  log_publishing_options { # needed
    log_type                 = "INDEX_SLOW_LOGS"
    cloudwatch_log_group_arn = local.logs_arn
  }
  off_peak_window_options {
    enabled = true
    off_peak_window {
      window_start_time {
        hours   = 22
        minutes = 30
      }
    }
  }
  snapshot_options {
    automated_snapshot_start_hour = 13
  }
  software_update_options {
    auto_software_update_enabled = true
  }
}

# What depends on a flag that is off, or on another type of volume.
resource "aws_opensearch_domain" "it_off" {
  domain_name = local.name
  ebs_options {
    ebs_enabled = true
    volume_size = 20
    volume_type = "gp2"
    iops        = 3300
    throughput  = 250
  }
  encrypt_at_rest {
    enabled    = false
    kms_key_id = local.key_arn
  }
  advanced_security_options {
    enabled                        = false
    internal_user_database_enabled = true
    master_user_options {
      master_user_arn = local.role_arn
    }
  }
}
