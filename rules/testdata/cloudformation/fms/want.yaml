AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Resources:
  FmsPolicyRestKDBBKMJOBT:
    Type: AWS::FMS::Policy
    Properties:
      DeleteAllPolicyResources: true
      ExcludeMap:
        ACCOUNT:
          - "111122223333"
        ORGUNIT:
          - ou-0a1b-0a1b2c3d
      ExcludeResourceTags: false
      PolicyName: rest
      RemediationEnabled: false
      ResourceType: AWS::EC2::EIP
      SecurityServicePolicyData:
        ManagedServiceData: '{"type":"SHIELD_ADVANCED"}'
        Type: SHIELD_ADVANCED
  FmsPolicySomeZUOPQHEVXU:
    Type: AWS::FMS::Policy
    Properties:
      DeleteAllPolicyResources: false
      ExcludeResourceTags: false
      IncludeMap:
        ACCOUNT:
          - "111122223333"
        ORGUNIT:
          - ou-0a1b-0a1b2c3d
      PolicyDescription: some
      PolicyName: some
      RemediationEnabled: true
      ResourceTags:
        - Key: stage
          Value: live
      ResourceType: ResourceTypeList
      ResourceTypeList:
        - AWS::EC2::EIP
      ResourcesCleanUp: false
      SecurityServicePolicyData:
        ManagedServiceData: '{"type":"SHIELD_ADVANCED"}'
        Type: SHIELD_ADVANCED
      Tags:
        - Key: team
          Value: web
