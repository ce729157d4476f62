AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Resources:
  IdentitystoreGroupAdminsPLKNAWRRUI:
    Type: AWS::IdentityStore::Group
    Properties:
      Description: Administrators
      DisplayName: admins
      IdentityStoreId: d-1234567890
  IdentitystoreGroupMembershipFirstXIDRLDLGPY:
    Type: AWS::IdentityStore::GroupMembership
    Properties:
      GroupId:
        Fn::GetAtt:
          - IdentitystoreGroupAdminsPLKNAWRRUI
          - GroupId
      IdentityStoreId: d-1234567890
      MemberId:
        UserId: "12345678-1234-1234-1234-123456789012"
  SsoadminAccountAssignmentAdminsQWRJYGMLDR:
    Type: AWS::SSO::Assignment
    Properties:
      InstanceArn: arn:aws:sso:::instance/ssoins-1234567890abcdef
      PermissionSetArn:
        Fn::GetAtt:
          - SsoadminPermissionSetAdminGOOAWCNVWT
          - PermissionSetArn
      PrincipalId:
        Fn::GetAtt:
          - IdentitystoreGroupAdminsPLKNAWRRUI
          - GroupId
      PrincipalType: GROUP
      TargetId: "111122223333"
      TargetType: AWS_ACCOUNT
  SsoadminPermissionSetAdminGOOAWCNVWT:
    Type: AWS::SSO::PermissionSet
    Properties:
      CustomerManagedPolicyReferences:
        - Name: deploy
          Path: /ops/
      Description: Administrators
      InlinePolicy:
        Statement:
          - Action: s3:*
            Effect: Allow
            Resource: "*"
        Version: "2012-10-17"
      InstanceArn: arn:aws:sso:::instance/ssoins-1234567890abcdef
      ManagedPolicies:
        - arn:aws:iam::aws:policy/ReadOnlyAccess
        - arn:aws:iam::aws:policy/SecurityAudit
      Name: admin
      PermissionsBoundary:
        CustomerManagedPolicyReference:
          Name: boundary
          Path: /ops/
      RelayStateType: https://console.aws.amazon.com/
      SessionDuration: PT8H
      Tags:
        - Key: team
          Value: platform
  SsoadminPermissionSetPlainKHVMTOTEDE:
    Type: AWS::SSO::PermissionSet
    Properties:
      InstanceArn: arn:aws:sso:::instance/ssoins-1234567890abcdef
      Name: plain
      PermissionsBoundary:
        ManagedPolicyArn: arn:aws:iam::aws:policy/ReadOnlyAccess
      SessionDuration: PT1H
