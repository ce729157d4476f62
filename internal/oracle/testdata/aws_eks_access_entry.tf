resource "aws_eks_access_entry" "it" {
  cluster_name      = "shop"
  principal_arn     = local.role_arn
  kubernetes_groups = ["viewers"]
  user_name         = "worker"
  tags              = local.tags
}

resource "aws_eks_access_entry" "it_node" {
  cluster_name  = "shop"
  principal_arn = local.role_arn
  type          = "EC2_LINUX" # needed
}
