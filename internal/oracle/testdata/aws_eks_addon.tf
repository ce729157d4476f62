resource "aws_eks_addon" "it" {
  cluster_name                = "shop"
  addon_name                  = "vpc-cni"
  addon_version               = "v1.19.0-eksbuild.1"
  configuration_values        = jsonencode({ replicas = 3 })
  service_account_role_arn    = local.role_arn
  preserve                    = true
  resolve_conflicts_on_create = "OVERWRITE"
  resolve_conflicts_on_update = "OVERWRITE"
  pod_identity_association {
    role_arn        = "arn:aws:iam::123456789012:role/pods"
    service_account = "aws-node"
  }
  tags = local.tags
}
