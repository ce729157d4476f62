resource "aws_eks_node_group" "it" {
  node_group_name      = local.name # needed
  ami_type             = "AL2023_x86_64_STANDARD"
  capacity_type        = "SPOT"
  disk_size            = 50
  instance_types       = ["m5.large"]
  labels               = { tier = "web" }
  version              = "1.33"
  release_version      = "1.33.0-20250601"
  force_update_version = true
  tags                 = local.tags
  cluster_name         = "shop"
  node_role_arn        = local.role_arn
  subnet_ids           = ["subnet-0123456789abcdef0"]
  scaling_config {
    desired_size = 3
    min_size     = 2
    max_size     = 9
  }
  remote_access {
    ec2_ssh_key               = "operators"
    source_security_group_ids = ["sg-0123456789abcdef0"]
  }
  taint {
    key    = "dedicated"
    value  = "batch"
    effect = "NO_SCHEDULE"
  }
  update_config {
    max_unavailable = 4
    update_strategy = "MINIMAL"
  }
  node_repair_config {
    enabled = true
  }
}

resource "aws_eks_node_group" "it_template" {
  node_group_name = local.name # needed
  cluster_name    = "shop"
  node_role_arn   = local.role_arn
  subnet_ids      = ["subnet-0123456789abcdef0"]
  scaling_config {
    desired_size = 3
    min_size     = 2
    max_size     = 9
  }
  launch_template { # needed
    id      = "lt-0123456789abcdef0" # needed
    version = "7"
  }
  update_config {
    max_unavailable_percentage = 25
  }
}
