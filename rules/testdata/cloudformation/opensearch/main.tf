variable "password" {
  type      = string
  sensitive = true
}

resource "aws_opensearch_domain" "main" {
  domain_name      = "search"
  engine_version   = "OpenSearch_2.19"
  advanced_options = { "rest.action.multi.allow_explicit_index" = "true" }
  ip_address_type  = "dualstack"
  tags             = { Team = "data" }
  cluster_config {
    instance_type                 = "r6g.large.search"
    instance_count                = 3
    dedicated_master_enabled      = true
    dedicated_master_count        = 3
    dedicated_master_type         = "m6g.large.search"
    warm_enabled                  = true
    warm_count                    = 2
    warm_type                     = "ultrawarm1.medium.search"
    zone_awareness_enabled        = true
    multi_az_with_standby_enabled = false
    zone_awareness_config { availability_zone_count = 3 }
    cold_storage_options { enabled = true }
    node_options {
      node_type = "coordinator"
      node_config {
        enabled = true
        count   = 1
        type    = "m6g.large.search"
      }
    }
  }
  ebs_options {
    ebs_enabled = true
    volume_size = 100
    volume_type = "gp3"
    iops        = 3000
    throughput  = 125
  }
  encrypt_at_rest {
    enabled    = true
    kms_key_id = "arn:aws:kms:eu-west-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab"
  }
  node_to_node_encryption { enabled = true }
  vpc_options {
    security_group_ids = ["sg-0a1b2c3d"]
    subnet_ids         = ["subnet-0a1b2c3d", "subnet-1a2b3c4d"]
  }
  domain_endpoint_options {
    enforce_https                   = true
    tls_security_policy             = "Policy-Min-TLS-1-2-2019-07"
    custom_endpoint_enabled         = true
    custom_endpoint                 = "search.example.com"
    custom_endpoint_certificate_arn = "arn:aws:acm:eu-west-1:111122223333:certificate/1234abcd"
  }
  advanced_security_options {
    enabled                        = true
    anonymous_auth_enabled         = false
    internal_user_database_enabled = true
    master_user_options {
      master_user_name     = "search"
      master_user_password = var.password
    }
    jwt_options {
      enabled     = true
      public_key  = "MIIBIjANBg"
      roles_key   = "roles"
      subject_key = "sub"
    }
  }
  cognito_options {
    enabled          = true
    identity_pool_id = "eu-west-1:1234abcd"
    user_pool_id     = "eu-west-1_abcd"
    role_arn         = "arn:aws:iam::111122223333:role/service"
  }
  log_publishing_options {
    log_type                 = "INDEX_SLOW_LOGS"
    cloudwatch_log_group_arn = "arn:aws:logs:eu-west-1:111122223333:log-group:search"
  }
  off_peak_window_options {
    enabled = true
    off_peak_window {
      window_start_time {
        hours   = 2
        minutes = 30
      }
    }
  }
  snapshot_options { automated_snapshot_start_hour = 1 }
  software_update_options { auto_software_update_enabled = true }
}

resource "aws_opensearch_domain_policy" "main" {
  domain_name     = aws_opensearch_domain.main.domain_name
  access_policies = jsonencode({ Version = "2012-10-17", Statement = [{ Effect = "Allow", Principal = { AWS = "111122223333" }, Action = "es:*", Resource = "${aws_opensearch_domain.main.arn}/*" }] })
}

resource "aws_opensearch_domain" "small" {
  domain_name     = "small"
  access_policies = jsonencode({ Version = "2012-10-17", Statement = [{ Effect = "Allow", Principal = { AWS = "111122223333" }, Action = "es:*", Resource = "*" }] })
  cluster_config {
    instance_type          = "t3.small.search"
    dedicated_master_count = 3
    zone_awareness_config { availability_zone_count = 2 }
  }
  advanced_security_options {
    enabled = true
    master_user_options { master_user_arn = "arn:aws:iam::111122223333:role/service" }
  }
}

resource "aws_elasticsearch_domain" "old" {
  domain_name           = "old"
  elasticsearch_version = "7.10"
  cluster_config { instance_type = "r5.large.elasticsearch" }
  ebs_options {
    ebs_enabled = true
    volume_size = 10
  }
}

resource "aws_elasticsearch_domain_policy" "old" {
  domain_name     = "old"
  access_policies = jsonencode({ Version = "2012-10-17", Statement = [{ Effect = "Allow", Principal = { AWS = "111122223333" }, Action = "es:*", Resource = "*" }] })
}

resource "aws_opensearchserverless_security_policy" "main" {
  name        = "logs"
  description = "Logs"
  type        = "encryption"
  policy      = jsonencode({ Rules = [{ ResourceType = "collection", Resource = ["collection/logs"] }], AWSOwnedKey = true })
}

resource "aws_opensearchserverless_access_policy" "main" {
  name        = "logs"
  description = "Logs"
  type        = "data"
  policy      = jsonencode([{ Rules = [{ ResourceType = "index", Resource = ["index/logs/*"], Permission = ["aoss:*"] }], Principal = ["arn:aws:iam::111122223333:role/service"] }])
}

resource "aws_opensearchserverless_collection" "main" {
  name                  = "logs"
  description           = "Logs"
  type                  = "TIMESERIES"
  standby_replicas      = "DISABLED"
  collection_group_name = "shared"
  tags                  = { Team = "data" }
  depends_on            = [aws_opensearchserverless_security_policy.main]
}

output "dashboard" { value = aws_opensearch_domain.main.dashboard_endpoint }
output "kibana" { value = aws_elasticsearch_domain.old.kibana_endpoint }
