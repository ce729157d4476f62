ROSTemplateFormatVersion: "2015-09-01"
Description: Converted from Terraform by stackferry
Resources:
  CrEeInstanceMainOPVUQOKXKH:
    Type: ALIYUN::CR::Instance
    Properties:
      ImageScanner: ACR
      InstanceName: main
      InstanceStorageName: images
      InstanceType: Basic
      Period: 1
      RenewPeriod: 1
      RenewalStatus: AutoRenewal
      ResourceGroupId: rg-1
  CrEeNamespaceTeamYCEUMPNOIF:
    Type: ALIYUN::CR::Namespace
    Properties:
      AutoCreate: true
      DefaultVisibility: PUBLIC
      InstanceId:
        Fn::GetAtt:
          - CrEeInstanceMainOPVUQOKXKH
          - InstanceId
      Namespace: team
  CrEeRepoApiOVEKNMWQNQ:
    Type: ALIYUN::CR::Repository
    DependsOn:
      - CrEeNamespaceTeamYCEUMPNOIF
    Properties:
      Detail: Built from main
      InstanceId:
        Fn::GetAtt:
          - CrEeInstanceMainOPVUQOKXKH
          - InstanceId
      RepoName: api
      RepoNamespace: team
      RepoType: PRIVATE
      Summary: API
      TagImmutability: true
  CrNamespaceTeamCLZHMOQYXU:
    Type: ALIYUN::CR::Namespace
    Properties:
      AutoCreate: false
      DefaultVisibility: PRIVATE
      Namespace: team
  CrRepoApiGQICBVQDKJ:
    Type: ALIYUN::CR::Repository
    DependsOn:
      - CrNamespaceTeamCLZHMOQYXU
    Properties:
      Detail: Built from main
      RepoName: api
      RepoNamespace: team
      RepoType: PRIVATE
      Summary: API
Outputs:
  Repo:
    Value:
      Fn::Sub: ${CrRepoApiGQICBVQDKJ.RepoNamespace}/${CrRepoApiGQICBVQDKJ.RepoName}
