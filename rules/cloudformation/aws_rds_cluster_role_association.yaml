Version: 1
ResourceType: {From: aws_rds_cluster_role_association}
Fold:
  - {Into: self.db_cluster_identifier, Type: aws_rds_cluster, Set: {AssociatedRoles: '[{FeatureName = self.feature_name, RoleArn = self.role_arn}]'}}
Attributes:
  id: {Value: '"${self.db_cluster_identifier},${self.role_arn}"'}
