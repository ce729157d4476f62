Version: 1
Draft: true
ResourceType: {From: aws_redshiftserverless_namespace, To: AWS::RedshiftServerless::Namespace}
Properties:
  admin_password_secret_kms_key_id: AdminPasswordSecretKmsKeyId
  admin_user_password: {To: AdminUserPassword, Secret: true}
  admin_username: AdminUsername
  db_name: DbName
  default_iam_role_arn: DefaultIamRoleArn
  iam_roles: IamRoles
  kms_key_id: KmsKeyId
  log_exports: LogExports
  manage_admin_password: ManageAdminPassword
  namespace_name: NamespaceName
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  admin_username: Namespace.AdminUsername
  db_name: Namespace.DbName
  iam_roles: Namespace.IamRoles
  kms_key_id: Namespace.KmsKeyId
  namespace_id: Namespace.NamespaceId
# Unmapped: admin_user_password_wo, admin_user_password_wo_version
