Version: 1
Draft: true
ResourceType: {From: aws_auditmanager_assessment, To: AWS::AuditManager::Assessment}
Properties:
  assessment_reports_destination:
    To: AssessmentReportsDestination
    Type: Map
    Schema:
      destination: Destination
      destination_type: DestinationType
  description: Description
  framework_id: FrameworkId
  name: Name
  roles:
    To: Roles
    Type: List
    Schema:
      role_arn: RoleArn
      role_type: RoleType
  scope:
    To: Scope
    Type: Map
    Schema:
      aws_accounts:
        To: AwsAccounts
        Type: List
        Schema:
          id: Id
      aws_services:
        To: AwsServices
        Type: List
        Schema:
          service_name: ServiceName
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
  id: {Value: ref()}
