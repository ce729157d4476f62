Version: 1
Draft: true
ResourceType: {From: aws_prometheus_resource_policy, To: AWS::APS::ResourcePolicy}
Properties:
  policy_document: PolicyDocument
# Unmapped: revision_id, workspace_id
