AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Parameters:
  SamlMetadata:
    Type: String
  TlsCertificate:
    Type: String
  TlsKey:
    Type: String
    NoEcho: true
Resources:
  IamAccessKeyCiJIOHFPUJAB:
    Type: AWS::IAM::AccessKey
    DependsOn:
      - IamUserCiUVMFRDNXOJ
    Properties:
      Status: Inactive
      UserName: ci
  IamGroupMembershipReadersBPYAVTDFUO:
    Type: AWS::IAM::UserToGroupAddition
    DependsOn:
      - IamGroupReadersFRDYLVROPY
      - IamUserCiUVMFRDNXOJ
    Properties:
      GroupName: readers
      Users:
        - ci
        - existing
  IamGroupPolicyRobotsPRRIFHVBRP:
    Type: AWS::IAM::GroupPolicy
    DependsOn:
      - IamGroupRobotsHPDNJIPLMY
    Properties:
      GroupName: robots
      PolicyDocument:
        Statement:
          - Action: s3:GetObject
            Effect: Allow
            Resource: "*"
        Version: "2012-10-17"
      PolicyName: read
  IamGroupReadersFRDYLVROPY:
    Type: AWS::IAM::Group
    Properties:
      GroupName: readers
      ManagedPolicyArns:
        - arn:aws:iam::aws:policy/ReadOnlyAccess
        - arn:aws:iam::aws:policy/IAMReadOnlyAccess
  IamGroupRobotsHPDNJIPLMY:
    Type: AWS::IAM::Group
    Properties:
      GroupName: robots
      Path: /robots/
  IamInstanceProfileAppMSAOVKYQVH:
    Type: AWS::IAM::InstanceProfile
    DependsOn:
      - IamRoleAppTKFNKKALOQ
    Properties:
      InstanceProfileName: app
      Path: /service/
      Roles:
        - app
  IamInstanceProfileWorkerBPODVIKRTN:
    Type: AWS::IAM::InstanceProfile
    Properties:
      InstanceProfileName:
        Fn::Sub:
          - worker-777fb7${Part1}
          - Part1:
              Fn::Select:
                - 0
                - Fn::Split:
                    - "-"
                    - Fn::Select:
                        - 2
                        - Fn::Split:
                            - /
                            - Ref: AWS::StackId
      Roles:
        - Ref: IamRoleWorkerYIVKIXBGDH
  IamOpenidConnectProviderCiAWMMEIFCQD:
    Type: AWS::IAM::OIDCProvider
    Properties:
      ClientIdList:
        - sts.amazonaws.com
      Tags:
        - Key: team
          Value: platform
      ThumbprintList:
        - "0123456789abcdef0123456789abcdef01234567"
      Url: https://ci.example.com
  IamPolicyPassDHEIUYAGRL:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      PolicyDocument:
        Statement:
          - Action: iam:PassRole
            Effect: Allow
            Resource:
              Fn::GetAtt:
                - IamRolePlainSDCJRARVZD
                - Arn
        Version: "2012-10-17"
      Roles:
        - Ref: IamRolePlainSDCJRARVZD
  IamPolicyReadUOPEZSHIKD:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      Description: Reads objects
      Groups:
        - existing
      ManagedPolicyName: read
      Path: /service/
      PolicyDocument:
        Statement:
          - Action: s3:GetObject
            Effect: Allow
            Resource: "*"
        Version: "2012-10-17"
      Roles:
        - existing
      Users:
        - existing
  IamPolicySharedSPHMBFWFCY:
    Type: AWS::IAM::ManagedPolicy
    DependsOn:
      - IamGroupRobotsHPDNJIPLMY
      - IamUserCiUVMFRDNXOJ
    Properties:
      Groups:
        - robots
      ManagedPolicyName:
        Fn::Sub:
          - shared-9a1fdf${Part1}
          - Part1:
              Fn::Select:
                - 0
                - Fn::Split:
                    - "-"
                    - Fn::Select:
                        - 2
                        - Fn::Split:
                            - /
                            - Ref: AWS::StackId
      PolicyDocument:
        Statement:
          - Action: s3:GetObject
            Effect: Allow
            Resource: "*"
        Version: "2012-10-17"
      Roles:
        - Ref: IamRoleWorkerYIVKIXBGDH
      Users:
        - ci
  IamRoleAppTKFNKKALOQ:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Statement:
          - Action: sts:AssumeRole
            Effect: Allow
            Principal:
              Service: ec2.amazonaws.com
        Version: "2012-10-17"
      Description: Runs the app
      ManagedPolicyArns:
        - arn:aws:iam::aws:policy/ReadOnlyAccess
      MaxSessionDuration: 7200
      Path: /service/
      PermissionsBoundary: arn:aws:iam::aws:policy/ReadOnlyAccess
      Policies:
        - PolicyDocument:
            Statement:
              - Action: s3:GetObject
                Effect: Allow
                Resource: "*"
            Version: "2012-10-17"
          PolicyName: read
      RoleName: app
      Tags:
        - Key: team
          Value: platform
  IamRolePlainSDCJRARVZD:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Statement:
          - Action: sts:AssumeRole
            Effect: Allow
            Principal:
              Service: ec2.amazonaws.com
        Version: "2012-10-17"
      ManagedPolicyArns:
        - arn:aws:iam::aws:policy/SecurityAudit
  IamRolePolicyNamedSUHPMIMKJD:
    Type: AWS::IAM::RolePolicy
    Properties:
      PolicyDocument:
        Statement:
          - Action: s3:GetObject
            Effect: Allow
            Resource: "*"
        Version: "2012-10-17"
      PolicyName: read
      RoleName:
        Ref: IamRoleWorkerYIVKIXBGDH
  IamRolePolicyUnnamedJWIXDOYJLY:
    Type: AWS::IAM::RolePolicy
    Properties:
      PolicyDocument:
        Statement:
          - Action: s3:GetObject
            Effect: Allow
            Resource: "*"
        Version: "2012-10-17"
      PolicyName:
        Fn::Sub:
          - terraform-932970${Part1}
          - Part1:
              Fn::Select:
                - 0
                - Fn::Split:
                    - "-"
                    - Fn::Select:
                        - 2
                        - Fn::Split:
                            - /
                            - Ref: AWS::StackId
      RoleName:
        Ref: IamRoleWorkerYIVKIXBGDH
  IamRoleWorkerYIVKIXBGDH:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Statement:
          - Action: sts:AssumeRole
            Effect: Allow
            Principal:
              Service: ec2.amazonaws.com
        Version: "2012-10-17"
      ManagedPolicyArns:
        - arn:aws:iam::aws:policy/SecurityAudit
        - Ref: IamPolicyReadUOPEZSHIKD
      RoleName:
        Fn::Sub:
          - worker-d8dcfb${Part1}
          - Part1:
              Fn::Select:
                - 0
                - Fn::Split:
                    - "-"
                    - Fn::Select:
                        - 2
                        - Fn::Split:
                            - /
                            - Ref: AWS::StackId
  IamSamlProviderStaffFDPJJUNRMV:
    Type: AWS::IAM::SAMLProvider
    Properties:
      Name: staff
      SamlMetadataDocument:
        Ref: SamlMetadata
      Tags:
        - Key: team
          Value: platform
  IamServerCertificateWebSPXHBJVZRI:
    Type: AWS::IAM::ServerCertificate
    Properties:
      CertificateBody:
        Ref: TlsCertificate
      CertificateChain:
        Ref: TlsCertificate
      Path: /cloudfront/
      PrivateKey:
        Ref: TlsKey
      ServerCertificateName: web
      Tags:
        - Key: team
          Value: platform
  IamServiceLinkedRoleScalingHAGLRPMSGA:
    Type: AWS::IAM::ServiceLinkedRole
    Properties:
      AWSServiceName: autoscaling.amazonaws.com
      CustomSuffix: web
      Description: Scales the web tier
  IamUserCiUVMFRDNXOJ:
    Type: AWS::IAM::User
    DependsOn:
      - IamGroupRobotsHPDNJIPLMY
    Properties:
      Groups:
        - robots
      ManagedPolicyArns:
        - arn:aws:iam::aws:policy/IAMUserChangePassword
        - arn:aws:iam::aws:policy/ReadOnlyAccess
      Path: /robots/
      PermissionsBoundary: arn:aws:iam::aws:policy/ReadOnlyAccess
      Tags:
        - Key: team
          Value: platform
      UserName: ci
  IamUserPolicyCiQRGBIEZVAK:
    Type: AWS::IAM::UserPolicy
    DependsOn:
      - IamUserCiUVMFRDNXOJ
    Properties:
      PolicyDocument:
        Statement:
          - Action: s3:GetObject
            Effect: Allow
            Resource: "*"
        Version: "2012-10-17"
      PolicyName:
        Fn::Sub:
          - ci-04baab${Part1}
          - Part1:
              Fn::Select:
                - 0
                - Fn::Split:
                    - "-"
                    - Fn::Select:
                        - 2
                        - Fn::Split:
                            - /
                            - Ref: AWS::StackId
      UserName: ci
Outputs:
  Names:
    Value:
      Fn::Sub:
        - ${Part1} ${IamRoleWorkerYIVKIXBGDH}:terraform-932970${Part2} ci.example.com arn:${AWS::Partition}:iam::${AWS::AccountId}:role/aws-service-role/autoscaling.amazonaws.com/${IamServiceLinkedRoleScalingHAGLRPMSGA}
        - Part1:
            Fn::Select:
              - 1
              - Fn::Split:
                  - /
                  - Ref: IamPolicyPassDHEIUYAGRL
          Part2:
            Fn::Select:
              - 0
              - Fn::Split:
                  - "-"
                  - Fn::Select:
                      - 2
                      - Fn::Split:
                          - /
                          - Ref: AWS::StackId
