"""Gives an IAM user the password that a secret of the stack holds."""

import time

from botocore.exceptions import ClientError

from core import KINDS, SECONDS_BETWEEN_TRIES, Failure, Kind, Request, Result, error_code


def apply_login(request: Request) -> Result:
    user = request.properties["UserName"]
    secret = request.call("secretsmanager", "GetSecretValue", {"SecretId": request.properties["Secret"]})
    profile = {"UserName": user, "Password": secret["SecretString"], "PasswordResetRequired": request.properties["ResetRequired"]}
    if request.id == user:
        request.call("iam", "UpdateLoginProfile", profile)
    elif not request.call("iam", "CreateLoginProfile", profile, ["EntityAlreadyExists"]):
        # One that is newer than the secret was made by this very request, which is being repeated.
        made = request.call("iam", "GetLoginProfile", {"UserName": user})["LoginProfile"]["CreateDate"]
        if made < secret["CreatedDate"].replace(microsecond=0):
            raise Failure(f"{user} has a password already; remove it, or leave aws_iam_user_login_profile out")
    return Result(user)


def delete_login(request: Request) -> None:
    # A new password cannot be deleted for some seconds.
    for seconds in SECONDS_BETWEEN_TRIES:
        try:
            request.call("iam", "DeleteLoginProfile", {"UserName": request.id}, ["NoSuchEntity"])
            return
        except ClientError as error:
            if error_code(error) != "EntityTemporarilyUnmodifiable":
                raise
        time.sleep(seconds)
    raise Failure(f"the password of {request.id} cannot be deleted yet; try again")


KINDS["login"] = Kind(apply_login, delete_login)
