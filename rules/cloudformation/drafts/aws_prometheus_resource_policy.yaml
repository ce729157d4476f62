Version: 1
Draft: true
ResourceType: {From: aws_prometheus_resource_policy, To: AWS::APS::ResourcePolicy}
Properties:
  policy_document: PolicyDocument
  workspace_id: {To: WorkspaceArn, Value: '"arn:${partition}:aps:${region}:${account}:workspace/${value}"'}
# Unmapped: revision_id
