Version: 1
Draft: true
ResourceType: {From: aws_lambda_layer_version_permission, To: AWS::Lambda::LayerVersionPermission}
Properties:
  action: Action
  organization_id: OrganizationId
  principal: Principal
# Unmapped: layer_name, skip_destroy, statement_id, version_number
