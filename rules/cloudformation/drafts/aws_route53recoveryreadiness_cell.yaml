Version: 1
Draft: true
ResourceType: {From: aws_route53recoveryreadiness_cell, To: AWS::Route53RecoveryReadiness::Cell}
Properties:
  cell_name: CellName
  cells: Cells
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: CellArn
  id: {Value: ref()}
  parent_readiness_scopes: ParentReadinessScopes
