AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Resources:
  EksPodIdentityAssociationMainENRURTHLGQ:
    Type: AWS::EKS::PodIdentityAssociation
    Properties:
      ClusterName: example
      DisableSessionTags: true
      Namespace: example
      RoleArn: arn:aws:iam::111122223333:role/app
      ServiceAccount: example
      Tags:
        - Key: team
          Value: web
      TargetRoleArn: arn:aws:iam::111122223333:role/app
Outputs:
  Id:
    Value:
      Fn::GetAtt:
        - EksPodIdentityAssociationMainENRURTHLGQ
        - AssociationId
