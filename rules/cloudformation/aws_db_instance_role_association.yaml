Version: 1
ResourceType: {From: aws_db_instance_role_association}
Fold:
  - {Into: self.db_instance_identifier, Type: aws_db_instance, Set: {AssociatedRoles: '[{FeatureName = self.feature_name, RoleArn = self.role_arn}]'}}
Attributes:
  id: {Value: '"${self.db_instance_identifier},${self.role_arn}"'}
