Version: 1
ResourceType: {From: aws_lambda_layer_version_permission, To: AWS::Lambda::LayerVersionPermission}
Properties:
  action: Action
  principal: Principal
  organization_id: OrganizationId
  skip_destroy: {Default: false}
  statement_id: {Harmless: "it only labels the statement, and CloudFormation makes its own label"}
Let:
  layer: 'startswith(name, "arn:") ? name : "arn:${partition}:lambda:${region}:${account}:layer:${name}"'
  name: 'first(peer(self.layer_name, "layer_name"), self.layer_name)'
Set:
  LayerVersionArn: '"${layer}:${self.version_number}"'
Beside:
  DeletionPolicy: 'self.skip_destroy ? "Retain" : null'
  UpdateReplacePolicy: 'self.skip_destroy ? "Retain" : null'
Attributes:
  id: {Value: '"${self.layer_name},${self.version_number}"'}
