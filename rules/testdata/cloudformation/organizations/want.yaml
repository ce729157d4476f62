AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Resources:
  OrganizationsAccountProdVAYASBMZPB:
    Type: AWS::Organizations::Account
    DeletionPolicy: Retain
    UpdateReplacePolicy: Retain
    Properties:
      AccountName: prod
      Email: prod@example.com
      ParentIds:
        - Ref: OrganizationsOrganizationalUnitWorkPKTLCJLZRQ
      RoleName: Admin
      Tags:
        - Key: team
          Value: platform
  OrganizationsAccountTrialLGUPCBDCUH:
    Type: AWS::Organizations::Account
    DependsOn:
      - OrganizationsAccountProdVAYASBMZPB
    DeletionPolicy: Delete
    UpdateReplacePolicy: Retain
    Properties:
      AccountName: trial
      Email: trial@example.com
  OrganizationsOrganizationThisRTBJIZWJQY:
    Type: AWS::Organizations::Organization
    Properties:
      FeatureSet: ALL
  OrganizationsOrganizationalUnitWorkPKTLCJLZRQ:
    Type: AWS::Organizations::OrganizationalUnit
    Properties:
      Name: work
      ParentId:
        Fn::GetAtt:
          - OrganizationsOrganizationThisRTBJIZWJQY
          - RootId
      Tags:
        - Key: team
          Value: platform
  OrganizationsPolicyStorageUBYABRPRPL:
    Type: AWS::Organizations::Policy
    DeletionPolicy: Retain
    UpdateReplacePolicy: Retain
    Properties:
      Content:
        Statement:
          - Action: s3:*
            Effect: Allow
            Resource: "*"
        Version: "2012-10-17"
      Description: Storage only
      Name: storage
      Tags:
        - Key: team
          Value: platform
      TargetIds:
        - Ref: OrganizationsAccountTrialLGUPCBDCUH
        - Ref: OrganizationsOrganizationalUnitWorkPKTLCJLZRQ
      Type: SERVICE_CONTROL_POLICY
  OrganizationsPolicyTagsLHOKDFQYWK:
    Type: AWS::Organizations::Policy
    Properties:
      Content:
        tags:
          team:
            tag_key:
              "@@assign": team
      Name: tags
      Type: TAG_POLICY
  OrganizationsResourcePolicyThisCMGFSEDSRB:
    Type: AWS::Organizations::ResourcePolicy
    Properties:
      Content:
        Statement:
          - Action: organizations:ListAccounts
            Effect: Allow
            Principal:
              AWS: arn:aws:iam::111122223333:root
            Resource: "*"
        Version: "2012-10-17"
      Tags:
        - Key: team
          Value: platform
