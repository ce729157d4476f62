resource "aws_eks_cluster" "main" {
  name                          = "main"
  role_arn                      = "arn:aws:iam::111122223333:role/app"
  version                       = "1.33"
  bootstrap_self_managed_addons = false
  deletion_protection           = true
  force_update_version          = false
  enabled_cluster_log_types     = ["api"]
  access_config {
    authentication_mode                         = "API"
    bootstrap_cluster_creator_admin_permissions = true
  }
  vpc_config {
    subnet_ids              = ["subnet-0a1b2c3d", "subnet-1a1b2c3d"]
    security_group_ids      = ["sg-0a1b2c3d"]
    endpoint_private_access = true
    endpoint_public_access  = true
    public_access_cidrs     = ["192.0.2.0/24"]
  }
  encryption_config {
    resources = ["secrets"]
    provider {
      key_arn = "arn:aws:kms:us-east-1:111122223333:key/1234abcd-12ab-34cd-56ef-1234567890ab"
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
    node_role_arn = "arn:aws:iam::111122223333:role/app"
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
    tier = "standard"
  }
  tags = { team = "web" }
}

resource "aws_eks_node_group" "plain" {
  cluster_name  = aws_eks_cluster.main.name
  node_role_arn = "arn:aws:iam::111122223333:role/app"
  subnet_ids    = ["subnet-0a1b2c3d", "subnet-1a1b2c3d"]
  scaling_config {
    desired_size = 2
    min_size     = 1
    max_size     = 3
  }
  node_group_name      = "plain"
  ami_type             = "AL2023_x86_64_STANDARD"
  capacity_type        = "SPOT"
  disk_size            = 50
  instance_types       = ["t3.large"]
  labels               = { tier = "web" }
  version              = "1.33"
  release_version      = "1.33.0-20250601"
  force_update_version = true
  remote_access {
    ec2_ssh_key               = "ops"
    source_security_group_ids = ["sg-0a1b2c3d"]
  }
  taint {
    key    = "tier"
    value  = "web"
    effect = "NO_SCHEDULE"
  }
  update_config {
    max_unavailable = 1
    update_strategy = "MINIMAL"
  }
  node_repair_config {
    enabled = true
  }
  tags = { team = "web" }
}

resource "aws_eks_node_group" "by_id" {
  cluster_name  = aws_eks_cluster.main.name
  node_role_arn = "arn:aws:iam::111122223333:role/app"
  subnet_ids    = ["subnet-0a1b2c3d", "subnet-1a1b2c3d"]
  scaling_config {
    desired_size = 2
    min_size     = 1
    max_size     = 3
  }
  node_group_name_prefix = "a-"
  launch_template {
    id      = "lt-0a1b2c3d"
    version = "1"
  }
  update_config {
    max_unavailable_percentage = 25
  }
}

resource "aws_eks_node_group" "by_name" {
  cluster_name  = aws_eks_cluster.main.name
  node_role_arn = "arn:aws:iam::111122223333:role/app"
  subnet_ids    = ["subnet-0a1b2c3d", "subnet-1a1b2c3d"]
  scaling_config {
    desired_size = 2
    min_size     = 1
    max_size     = 3
  }
  launch_template {
    name    = "nodes"
    version = "1"
  }
}

resource "aws_eks_addon" "cni" {
  cluster_name                = aws_eks_cluster.main.name
  addon_name                  = "vpc-cni"
  addon_version               = "v1.19.0-eksbuild.1"
  configuration_values        = "{}"
  service_account_role_arn    = "arn:aws:iam::111122223333:role/app"
  preserve                    = true
  resolve_conflicts_on_create = "OVERWRITE"
  pod_identity_association {
    role_arn        = "arn:aws:iam::111122223333:role/app"
    service_account = "aws-node"
  }
  tags = { team = "web" }
}

resource "aws_eks_access_entry" "app" {
  cluster_name      = aws_eks_cluster.main.name
  principal_arn     = "arn:aws:iam::111122223333:role/app"
  kubernetes_groups = ["viewers"]
  type              = "STANDARD"
  user_name         = "app"
  tags              = { team = "web" }
}

resource "aws_eks_access_policy_association" "app" {
  cluster_name  = aws_eks_cluster.main.name
  principal_arn = aws_eks_access_entry.app.principal_arn
  policy_arn    = "arn:aws:eks::aws:cluster-access-policy/AmazonEKSViewPolicy"
  access_scope {
    type       = "namespace"
    namespaces = ["web"]
  }
}

resource "aws_eks_access_policy_association" "everywhere" {
  cluster_name  = aws_eks_access_entry.app.cluster_name
  principal_arn = aws_eks_access_entry.app.principal_arn
  policy_arn    = "arn:aws:eks::aws:cluster-access-policy/AmazonEKSAdminViewPolicy"
  access_scope {
    type = "cluster"
  }
}

resource "aws_eks_fargate_profile" "jobs" {
  cluster_name           = aws_eks_cluster.main.name
  fargate_profile_name   = "jobs"
  pod_execution_role_arn = "arn:aws:iam::111122223333:role/app"
  subnet_ids             = ["subnet-0a1b2c3d", "subnet-1a1b2c3d"]
  selector {
    namespace = "jobs"
    labels    = { tier = "batch" }
  }
  tags = { team = "web" }
}

output "issuer" { value = aws_eks_cluster.main.identity[0].oidc[0].issuer }

output "group" { value = aws_eks_cluster.main.vpc_config[0].cluster_security_group_id }
