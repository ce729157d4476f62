Version: 1
Draft: true
ResourceType: {From: aws_backup_framework, To: AWS::Backup::Framework}
Properties:
  control:
    To: FrameworkControls
    Type: List
    Schema:
      input_parameter:
        To: ControlInputParameters
        Type: List
        Schema:
          name: ParameterName
          value: ParameterValue
      name: ControlName
      scope:
        To: ControlScope
        Type: Map
        Schema:
          compliance_resource_ids: ComplianceResourceIds
          compliance_resource_types: ComplianceResourceTypes
          tags: {To: Tags, Handler: tags_dict_to_list}
  description: FrameworkDescription
  name: FrameworkName
  tags: {To: FrameworkTags, Handler: tags_dict_to_list}
Attributes:
  arn: FrameworkArn
  creation_time: CreationTime
  deployment_status: DeploymentStatus
  status: FrameworkStatus
