resource "aws_eks_cluster" "it" {
  name                          = local.name
  role_arn                      = local.role_arn
  version                       = "1.33"
  bootstrap_self_managed_addons = false
  deletion_protection           = true
  force_update_version          = true
  enabled_cluster_log_types     = ["audit"]
  tags                          = local.tags
  access_config {
    authentication_mode                         = "API"
    bootstrap_cluster_creator_admin_permissions = true
  }
  vpc_config {
    subnet_ids              = ["subnet-0123456789abcdef0", "subnet-0123456789abcdef1"]
    security_group_ids      = ["sg-0123456789abcdef0"]
    endpoint_private_access = true
    public_access_cidrs     = ["192.0.2.0/24"]
  }
  encryption_config {
    resources = ["secrets"]
    provider {
      key_arn = local.key_arn
    }
  }
  kubernetes_network_config {
    ip_family         = "ipv4"
    service_ipv4_cidr = "172.20.0.0/16"
    elastic_load_balancing {
      enabled = true
    }
  }
  compute_config {
    enabled       = true
    node_pools    = ["system"]
    node_role_arn = "arn:aws:iam::123456789012:role/node"
  }
  storage_config {
    block_storage {
      enabled = true
    }
  }
  upgrade_policy {
    support_type = "STANDARD"
  }
  zonal_shift_config {
    enabled = true
  }
  control_plane_scaling_config {
    tier = "tier-xl"
  }
}

resource "aws_eks_cluster" "it_access" {
  name     = local.name
  role_arn = local.role_arn
  access_config { # needed
    authentication_mode = "API_AND_CONFIG_MAP" # needed
  }
  vpc_config {
    subnet_ids = ["subnet-0123456789abcdef0", "subnet-0123456789abcdef1"]
  }
}
